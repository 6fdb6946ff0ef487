package io.fleetwatch.source;

import static org.assertj.core.api.Assertions.assertThat;

import io.fleetwatch.model.Condition;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Marks;
import io.fleetwatch.model.Ref;
import io.fleetwatch.model.Resource;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JsonParser;
import tools.jackson.dataformat.yaml.YAMLMapper;

class ObjectReaderTest {
  private static final String HEAD = "apiVersion: cluster.x-k8s.io/v1beta1\nkind: Machine\n";

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      conditions: [{type: Old}]                                                        | Old        | ''
      conditions: [{type: Old}], v1beta2: {conditions: [{type: New}]}                  | New        | Old
      conditions: [{type: New}], deprecated: {v1beta1: {conditions: [{type: Old}]}}    | New        | Old
      conditions: [{type: Paused}], deprecated: {v1beta1: {conditions: [{type: Old}]}} | Old Paused | ''
      """)
  void judgesByTheModernSetWhereThereIsOne(String status, String judged, String legacy) {
    Resource object = read(HEAD + "metadata: {name: a}\nstatus: {" + status + "}");
    assertThat(types(object.conditions())).isEqualTo(judged);
    assertThat(types(object.legacyConditions())).isEqualTo(legacy);
  }

  @Test
  void aReferenceOfEitherVersionIsInTheObjectsNamespace() {
    Resource object =
        read(
            HEAD
                + """
        spec:
          infrastructureRef: {apiVersion: infra.example.com/v1, kind: Box, name: b}
          bootstrap: {configRef: {apiGroup: boot.example.com, kind: Config, name: c}}
        metadata: {name: a, namespace: team}
        """);
    assertThat(object.references())
        .containsExactly(
            new Ref(new Kind("infra.example.com", "Box"), "team", "b"),
            new Ref(new Kind("boot.example.com", "Config"), "team", "c"));
  }

  @Test
  void keepsNoSpecAndNoFreeAnnotation() {
    Resource object =
        read(
            HEAD
                + """
        metadata: {name: a, annotations: {note: hunter2, cluster.x-k8s.io/paused: hunter2}, labels: {owner: hunter2}}
        spec: {files: [{content: hunter2}]}
        """);
    assertThat(object.toString()).doesNotContain("hunter2");
    assertThat(object.annotations()).containsOnlyKeys(Marks.PAUSED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      GET https://me:p@ss@images.example.com/a failed  | GET https://***@images.example.com/a failed
      https://s3/a?X-Amz-Signature=abc&v=2&token=x     | https://s3/a?X-Amz-Signature=***&v=2&token=***
      token canary.0000000000000000 has expired        | token *** has expired
      sent Bearer eyJhbGciOiJSUzI1NiJ9.e30.c2ln        | sent Bearer ***
      mail ops@example.com about https://example.com/@a | mail ops@example.com about https://example.com/@a
      """)
  void masksCredentialsInMessages(String message, String kept) {
    assertThat(Messages.clean(message)).isEqualTo(kept);
  }

  @Test
  void boundsAMessage() {
    assertThat(Messages.clean("😀".repeat(50_000)))
        .hasSizeLessThanOrEqualTo(Messages.MAX_LENGTH)
        .endsWith("😀…");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      conditions: broken                               | status.conditions is not a list
      conditions: [{lastTransitionTime: yesterday}]    | status.conditions.lastTransitionTime is not a time
      initialization: a provider's own                 | ''
      conditions: null                                 | ''
      """)
  void saysWhatIsMalformed(String status, String flaw) {
    assertThat(read(HEAD + "metadata: {name: a}\nstatus: {" + status + "}").flaw()).isEqualTo(flaw);
  }

  private static String types(List<Condition> conditions) {
    return conditions.stream().map(Condition::type).collect(Collectors.joining(" "));
  }

  private static Resource read(String yaml) {
    try (JsonParser parser = new YAMLMapper().createParser(yaml)) {
      parser.nextToken();
      return ObjectReader.read(parser).resource("", "");
    }
  }
}
