package io.fleetwatch.source.live;

import io.fleetwatch.model.Change;
import io.fleetwatch.model.Problem;
import io.fleetwatch.model.Sight;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs a source's state and each of its problems once, when they change. */
final class Journal {
  private static final Logger LOG = LoggerFactory.getLogger(LiveSource.class);

  private final String source;
  private Sight last = Sight.SYNCING;

  Journal(String source) {
    this.source = source;
  }

  void note(Change change) {
    if (change instanceof Sight sight) {
      List<Problem> news = new ArrayList<>(sight.problems());
      news.removeAll(last.problems());
      news.forEach(problem -> LOG.warn("{} is {}: {}", source, sight.state(), problem.message()));
      if (news.isEmpty() && sight.state() != last.state()) {
        LOG.info("{} is {}", source, sight.state());
      }
      last = sight;
    }
  }
}
