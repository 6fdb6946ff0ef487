package io.fleetwatch.cli.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Aligned columns, of which the last is prose. In a pipe each row is one whole line. On a terminal
 * the prose wraps in its column, or goes beneath its row where too little room is left.
 */
final class Table {
  private static final Line MARGIN = Line.of("  ");
  private static final int GAP = 2;
  private static final int LEAST_PROSE = 36;

  /** Prose much longer than this would push the other rows off the screen. */
  private static final int MOST_PROSE = 320;

  private record Row(List<Line> cells, Line prose, Line margin) {
    Line cell(int column) {
      return cells.isEmpty() ? Line.EMPTY : cells.get(column);
    }
  }

  private final List<Row> rows = new ArrayList<>();
  private final boolean headed;

  Table(String... headings) {
    headed = headings.length > 0;
    if (headed) {
      row(Stream.of(headings).map(heading -> Line.of(heading, Ink.DIM)).toArray(Line[]::new));
    }
  }

  void row(Line... cells) {
    branch(MARGIN, cells);
  }

  /** More prose for the row above. */
  void note(Line prose) {
    rows.add(new Row(List.of(), prose, MARGIN));
  }

  /** A row whose further lines start with the margin, so that a tree's strokes stay unbroken. */
  void branch(Line margin, Line... cells) {
    List<Line> all = List.of(cells);
    rows.add(new Row(all.subList(0, cells.length - 1), cells[cells.length - 1], margin));
  }

  /** Takes the terminal's width, or 0 for a pipe. */
  List<Line> lines(int columns) {
    int[] ends = columnEnds();
    int left = ends.length == 0 ? 0 : ends[ends.length - 1];
    boolean beneath =
        columns > 0
            && columns - left < LEAST_PROSE
            && rows.stream()
                .skip(headed ? 1 : 0)
                .anyMatch(row -> left + row.prose.width() > columns);
    List<Line> lines = new ArrayList<>();
    for (Row row : rows) {
      Line start = Line.EMPTY;
      for (int i = 0; i < ends.length; i++) {
        start = start.add(row.cell(i)).padTo(ends[i]);
      }
      boolean heading = headed && lines.isEmpty();
      if (beneath && (heading || row.prose.width() == 0)) {
        lines.add(start);
      } else if (beneath && (headed || left + row.prose.width() > columns)) {
        lines.addAll(row.cells.isEmpty() ? List.of() : List.of(start));
        lines.addAll(hanging(row.margin, row.margin, row.prose, columns));
      } else {
        lines.addAll(hanging(start, row.margin.padTo(left), row.prose, heading ? 0 : columns));
      }
    }
    return lines;
  }

  private int[] columnEnds() {
    int[] ends = new int[rows.isEmpty() ? 0 : rows.get(0).cells.size()];
    for (int i = 0; i < ends.length; i++) {
      int widest = 0;
      for (Row row : rows) {
        widest = Math.max(widest, row.cell(i).width());
      }
      ends[i] = (i == 0 ? 0 : ends[i - 1]) + widest + GAP;
    }
    return ends;
  }

  private static List<Line> hanging(Line first, Line further, Line prose, int columns) {
    if (columns == 0 || first.width() + prose.width() <= columns) {
      return List.of(first.add(prose));
    }
    int room = Math.max(columns - first.width() - 1, LEAST_PROSE / 2);
    int most = MOST_PROSE / room + 1;
    List<Line> wrapped = prose.wrap(room);
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < Math.min(wrapped.size(), most); i++) {
      boolean cut = i == most - 1 && wrapped.size() > most;
      lines.add((i == 0 ? first : further).add(wrapped.get(i)).add(cut ? "…" : "", Ink.DIM));
    }
    return lines;
  }
}
