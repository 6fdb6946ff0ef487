package io.fleetwatch.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MapLayoutTest extends BoardCase {
  private static final String FAULTS =
      """
      async (fleets) => {
        const { layOut } = await import("./logic/map-layout.js");
        return fleets.flatMap(({ counts, width, height }) => {
          const { scale, blocks } = layOut(counts, { width, height, label: 20 }, 12);
          const apart = (a, b) => a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y - scale.label || b.y + b.height <= a.y - scale.label;
          const sound = blocks.length === counts.length && blocks.every((block, index) =>
            block.columns * (block.height / scale.height) >= counts[index] &&
            block.x + block.width <= width && block.y + block.height <= height &&
            blocks.slice(0, index).every((other) => apart(block, other)));
          return sound ? [] : [`${counts} in ${width} by ${height}`];
        });
      }""";

  @Test
  void everyClusterHasACellOfItsOwnWithinTheRoom() {
    Random random = new Random(5);
    List<Map<String, Object>> fleets = new ArrayList<>();
    for (int round = 0; round < 150; round++) {
      int groups = 1 + random.nextInt(round % 3 == 0 ? 200 : 8);
      List<Integer> counts =
          random.ints(groups, 1, 2 + random.nextInt(10_000 / groups)).boxed().toList();
      fleets.add(
          Map.of(
              "counts",
              counts,
              "width",
              800 + random.nextInt(600),
              "height",
              330 + random.nextInt(500)));
    }
    open("");
    assertThat(page.evaluate(FAULTS, fleets)).isEqualTo(List.of());
  }
}
