package io.fleetwatch.source;

import io.fleetwatch.model.Condition;
import io.fleetwatch.model.Field;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Marks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads Kubernetes objects from JSON or YAML tokens, keeping only what {@link Resource} holds. */
public final class ObjectReader {
  /** Where an export says that an object could not be read whole. */
  static final String FLAW = "fleetwatchFlaw";

  /** What is spelled otherwise is free text, which could hold anything. */
  private static final Pattern ADDRESS = Pattern.compile("([a-z0-9-]{1,63}/)?[a-z0-9._-]{1,253}");

  private static final Shape OBJECT = object();

  private ObjectReader() {}

  /** Reads the object that the parser stands on, and leaves the parser on its last token. */
  public static Document read(JsonParser parser) {
    Document document = new Document();
    OBJECT.read(parser, document);
    return document;
  }

  /**
   * Reads what it can of an object that is broken or cut short, which is usually enough to name it.
   * The rollup never takes such an object for healthy.
   *
   * @param flaw such as "it is larger than 4 MiB"
   */
  public static Document salvage(JsonParser parser, String flaw) {
    Document document = new Document();
    try {
      OBJECT.read(parser, document);
    } catch (JacksonException expected) {
      // What came before the break is all there is.
    }
    document.flaw = flaw;
    return document;
  }

  private static Shape object() {
    Shape object =
        new Shape()
            .on("apiVersion", (p, d) -> d.apiVersion = Tokens.text(p))
            .on("kind", (p, d) -> d.kind = Tokens.text(p))
            .on(FLAW, (p, d) -> d.flaw = Tokens.text(p));
    metadata(object.at("metadata"));
    conditions(object.at("status.conditions[]"), d -> d.conditions);
    conditions(object.at("status.v1beta2.conditions[]"), d -> d.modernConditions);
    conditions(object.at("status.deprecated.v1beta1.conditions[]"), d -> d.deprecatedConditions);
    conditions(object.at("spec.status.conditions[]"), d -> d.conditions);
    conditions(object.at("status.kubernetesResources.deployment.conditions[]"), d -> d.conditions);
    for (Field field : Field.values()) {
      for (int rank = 0; rank < field.paths().size(); rank++) {
        field(object, field, rank);
      }
    }
    return object;
  }

  private static void metadata(Shape metadata) {
    metadata
        .on("name", (p, d) -> d.name = Tokens.text(p))
        .on("namespace", (p, d) -> d.namespace = Tokens.text(p))
        .on("uid", (p, d) -> d.uid = Tokens.text(p))
        .on("resourceVersion", (p, d) -> d.resourceVersion = Tokens.rawText(p))
        .on("generation", (p, d) -> d.generation = Tokens.number(p))
        .on("creationTimestamp", (p, d) -> d.created = Tokens.instant(p))
        .on("deletionTimestamp", (p, d) -> d.deleted = Tokens.instant(p))
        .on("finalizers[]", (p, d) -> d.finalizers.add(Tokens.text(p)))
        .on("labels", (p, d) -> eachEntry(p, key -> d.labels.put(key, Tokens.text(p))))
        .on("annotations", (p, d) -> eachEntry(p, key -> annotation(key, p, d)));
    metadata
        .at("managedFields[]")
        .on("time", (p, d) -> d.members.since = Tokens.instant(p))
        .on("subresource", (p, d) -> d.members.flag = Tokens.rawText(p).equals("status"))
        .then(d -> d.written(d.members.takeSpecWrite()));
    link(metadata.at("ownerReferences[]"))
        .on("uid", (p, d) -> d.members.uid = Tokens.text(p))
        .on("controller", (p, d) -> d.members.flag = Tokens.flag(p))
        .then(d -> d.owners.add(d.members.takeOwner()));
  }

  private static void eachEntry(JsonParser parser, Consumer<String> readValue) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      parser.skipChildren();
      throw new Tokens.Mismatch("an object");
    }
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      parser.nextToken();
      readValue.accept(key);
      parser.skipChildren();
    }
  }

  private static void annotation(String key, JsonParser parser, Document into) {
    if (Marks.isFlag(key)) {
      into.annotations.put(key, "");
    } else if (Marks.isValue(key)) {
      String value = Tokens.text(parser);
      if (ADDRESS.matcher(value).matches()) {
        into.annotations.put(key, value);
      }
    }
  }

  private static void conditions(Shape condition, Function<Document, List<Condition>> set) {
    condition
        .on("type", (p, d) -> d.members.type = Tokens.text(p))
        .on("status", (p, d) -> d.members.status = Tokens.rawText(p))
        .on("severity", (p, d) -> d.members.severity = Tokens.text(p))
        .on("reason", (p, d) -> d.members.reason = Tokens.text(p))
        .on("message", (p, d) -> d.members.message = Messages.clean(Tokens.rawText(p)))
        .on("lastTransitionTime", (p, d) -> d.members.since = Tokens.instant(p))
        .on("observedGeneration", (p, d) -> d.members.observedGeneration = Tokens.number(p))
        .then(d -> set.apply(d).add(d.members.takeCondition()));
  }

  private static Shape link(Shape link) {
    return link.on("apiVersion", (p, d) -> d.members.group = Kind.of(Tokens.rawText(p), "").group())
        .on("apiGroup", (p, d) -> d.members.group = Tokens.text(p))
        .on("kind", (p, d) -> d.members.kind = Tokens.text(p))
        .on("namespace", (p, d) -> d.members.namespace = Tokens.text(p))
        .on("name", (p, d) -> d.members.name = Tokens.text(p));
  }

  private static void field(Shape object, Field field, int rank) {
    String path = field.paths().get(rank);
    switch (field.type()) {
      case TEXT -> object.on(path, (p, d) -> setText(d, field, rank, p));
      case FLAG -> object.on(path, (p, d) -> d.set(field, rank, Tokens.flag(p)));
      case NUMBER -> object.on(path, (p, d) -> d.set(field, rank, Tokens.number(p)));
      case TEXTS -> object.on(path, (p, d) -> d.append(field, Tokens.text(p)));
      case REF -> link(object.at(path)).then(d -> setLink(d, field, rank));
      case GATES ->
          object
              .at(path + "[]")
              .on("conditionType", (p, d) -> d.members.type = Tokens.text(p))
              .on("polarity", (p, d) -> d.members.flag = Tokens.rawText(p).equals("Negative"))
              .then(d -> d.append(field, d.members.takeGate()));
    }
  }

  private static void setText(Document document, Field field, int rank, JsonParser parser) {
    String text =
        field == Field.FAILURE_MESSAGE
            ? Messages.clean(Tokens.rawText(parser))
            : Tokens.text(parser);
    if (!text.isEmpty()) {
      document.set(field, rank, text);
    }
  }

  private static void setLink(Document document, Field field, int rank) {
    Document.Link link = document.members.takeLink();
    if (!link.name().isEmpty() && !link.kind().name().isEmpty()) {
      document.set(field, rank, link);
    }
  }
}
