package io.fleetwatch.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fleetwatch.model.BadInput;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabelSelectorTest {
  private static final Map<String, String> LABELS =
      Map.of("env", "prod", "example.com/shard", "7", "blank", "", "in", "notin");

  @ParameterizedTest(name = "{0} is {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                            | true
          env                           | true
          tier                          | false
          !tier                         | true
          ! env                         | false
          env=prod                      | true
          env == prod                   | true
          env=Prod                      | false
          env!=prod                     | false
          tier!=edge                    | true
          blank=                        | true
          tier=                         | false
          env in (dev, prod)            | true
          env in(dev)                   | false
          env notin (dev,prod)          | false
          tier notin (edge)             | true
          blank in ()                   | true
          blank in (a,)                 | true
          in in (notin)                 | true
          example.com/shard>6           | true
          example.com/shard > 7         | false
          example.com/shard<10          | true
          env>1                         | false
          env in (a,prod),!tier, blank= | true
          blank=,env=dev                | false
          """)
  void matchesAsKubernetesDoes(String selector, boolean expected) {
    assertThat(LabelSelector.parse(selector).matches(LABELS)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "env,", ",env", "env=a=b", "=prod", "!env=prod", "env in prod", "env in (a", "env in (a b)",
        "envin(a)", "env prod", "env>x", "env>", "a/b/c", "-env", "env=pr*d", "UPPER.com/env"
      })
  void refusesWhatIsNoSelector(String selector) {
    assertThatThrownBy(() -> LabelSelector.parse(selector)).isInstanceOf(BadInput.class);
  }
}
