package io.fleetwatch.source.dump;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;

/**
 * Leaves each key once in every mapping of a stream of YAML events that has no aliases. A merge key
 * ({@code <<}) adds the keys that the mapping lacks, wherever it stands. Any other repeat is
 * refused, but for the one that {@code kubectl get -o yaml >> file} makes.
 */
final class YamlKeys implements Supplier<Event> {
  /** A mapping or sequence that has begun and not ended. */
  private static final class Open {
    final boolean mapping;
    final Set<String> keys = new LinkedHashSet<>();
    final Deque<Event> merged = new ArrayDeque<>(0);
    boolean atKey;

    Open(boolean mapping) {
      this.mapping = mapping;
      atKey = mapping;
    }
  }

  private final Supplier<Event> source;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Deque<Event> ready = new ArrayDeque<>();

  YamlKeys(Supplier<Event> source) {
    this.source = source;
  }

  @Override
  public Event get() {
    while (ready.isEmpty()) {
      accept(source.get(), ready);
    }
    return ready.remove();
  }

  private void accept(Event event, Deque<Event> out) {
    Open parent = open.peek();
    if (event instanceof CollectionEndEvent) {
      addMissing(open.pop(), out);
    } else if (parent != null && parent.atKey) {
      key(event, parent, out);
      return;
    } else if (parent != null) {
      parent.atKey = parent.mapping;
    }
    if (event instanceof CollectionStartEvent) {
      open.push(new Open(event instanceof MappingStartEvent));
    }
    out.add(event);
  }

  private void key(Event event, Open mapping, Deque<Event> out) {
    if (!(event instanceof ScalarEvent key)) {
      throw new Refusal("a key is not plain text; is this a template that is yet to be filled in?");
    }
    mapping.atKey = false;
    if (key.isPlain() && key.getValue().equals("<<")) {
      merge(mapping);
      return;
    }
    if (!mapping.keys.add(key.getValue())) {
      startOver(mapping, key.getValue(), out);
    }
    out.add(key);
  }

  /** Outputs appended with no {@code ---} between them each begin with the same key. */
  private void startOver(Open mapping, String key, Deque<Event> out) {
    boolean wholeObject = mapping.keys.contains("kind") && mapping.keys.contains("apiVersion");
    if (open.size() > 1 || !wholeObject || !mapping.keys.iterator().next().equals(key)) {
      throw new Refusal(
          "a key appears twice in one mapping; remove one, or put --- between objects");
    }
    addMissing(mapping, out);
    mapping.keys.clear();
    mapping.keys.add(key);
    out.add(new MappingEndEvent());
    out.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.AUTO));
  }

  /** Sets the entries aside until the mapping ends, as a key that follows still overrides them. */
  private void merge(Open mapping) {
    Deque<Event> value = new ArrayDeque<>();
    int depth = open.size();
    do {
      accept(source.get(), value);
    } while (open.size() > depth);
    if (value.element() instanceof SequenceStartEvent) {
      value.removeFirst();
      value.removeLast();
    }
    while (!value.isEmpty()) {
      List<Event> node = takeNode(value);
      if (!(node.get(0) instanceof MappingStartEvent)) {
        throw new Refusal("a merge key (<<) needs a mapping or a list of mappings");
      }
      mapping.merged.addAll(node.subList(1, node.size() - 1));
    }
  }

  private static void addMissing(Open mapping, Deque<Event> out) {
    while (!mapping.merged.isEmpty()) {
      ScalarEvent key = (ScalarEvent) mapping.merged.remove();
      List<Event> value = takeNode(mapping.merged);
      if (mapping.keys.add(key.getValue())) {
        out.add(key);
        out.addAll(value);
      }
    }
  }

  private static List<Event> takeNode(Deque<Event> events) {
    List<Event> node = new ArrayList<>();
    int depth = 0;
    do {
      Event event = events.remove();
      depth += event instanceof CollectionStartEvent ? 1 : 0;
      depth -= event instanceof CollectionEndEvent ? 1 : 0;
      node.add(event);
    } while (depth > 0);
    return node;
  }
}
