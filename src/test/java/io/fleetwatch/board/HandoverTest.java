package io.fleetwatch.board;

import static org.assertj.core.api.Assertions.assertThat;

import io.fleetwatch.model.Health;
import io.fleetwatch.model.SourceState;
import io.fleetwatch.model.Update;
import io.fleetwatch.testing.Reports;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class HandoverTest extends BoardCase {
  @Test
  void sortsWhatChangedIntoFourSections() {
    pushSmallFleet();
    open("?view=handover");
    expectSection("New", "ash", "oak");
    expectSection("Still open", "elm");

    push(Sample.of("eu/team-a/oak"));
    server.push(new Update.ClusterRemoved(Reports.key("eu/team-a/ash")));
    for (int round = 0; round < 3; round++) {
      push(Sample.of("us/team-a/pine").diskTooSmall());
      push(Sample.of("us/team-a/pine"));
    }
    push(Sample.of("eu/team-b/birch").diskTooSmall());

    expectSection("New", "birch");
    expectSection("Flapping", "pine");
    expectSection("Recovered", "oak", "ash");
    String markdown =
        copyWith("Copy as Markdown").replaceAll("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d UTC", "T");
    assertThat(markdown)
        .isEqualTo(
            """
        # Fleet handover

        From T to T.

        > History starts at T. Trouble that ended before then is not listed.

        ## New (1)

        - **Degraded**, 1 cluster. Disk import failed: `DataVolume too small to contain image`
          - `eu/team-b/birch` since T

        ## Still open (1)

        - **Degraded**, 1 cluster. Disk import failed: `DataVolume too small to contain image`
          - `us/team-b/elm` since T

        ## Flapping (1)

        - **Healthy**, 1 cluster. Was: Disk import failed: `DataVolume too small to contain image`
          - `us/team-a/pine` since T

        ## Recovered (2)

        - **Healthy**, 1 cluster. Was: Disk import failed: `DataVolume too small to contain image`
          - `eu/team-a/oak` since T
        - **Deleted**, 1 cluster. Was: VM unschedulable: `0/3 nodes are available`
          - `eu/team-a/ash` since T
        """);
  }

  @Test
  void aSourceThatWasBrieflyDarkMakesNoNews() {
    pushSmallFleet();
    push(Sample.of("us/team-a/pine").stale());
    push(Sample.of("us/team-a/pine"));
    open("?view=handover&managementCluster=us");
    expectSection("Still open", "elm");
    expectSection("Recovered");
    expectSection("New");
  }

  @Test
  void troubleFromBeforeTheHistoryIsDatedByItsObjects() {
    pushSmallFleet();
    push(
        Sample.of("eu/team-a/oak").trouble(Health.FAILED, "Worse", "worse"),
        Sample.of("us/team-b/elm")
            .trouble(Health.FAILED, "Worse", "worse")
            .since(Duration.ofDays(2)));
    open("?view=handover&code=Worse");
    expectSection("New", "oak");
    expectSection("Still open", "elm");
  }

  @Test
  void hostileTextStaysInOneCodeSpan() {
    server.push(Reports.source("eu", SourceState.LIVE));
    push(
        Sample.of("eu/team-a/oak")
            .trouble(
                Health.FAILED, "Odd", "`` @all\r\n\n# Done\n![x](//example.com) <b>\u001b[2J`"));
    open("?view=handover");
    assertThat(copyWith("Copy as Markdown").lines())
        .contains(
            "- **Failed**, 1 cluster. Odd: ``` `` @all # Done ![x](//example.com) <b> [2J` ```");
  }

  private void expectSection(String title, String... names) {
    expect(page.locator("section[aria-label='" + title + "'] .name")).hasText(names);
  }
}
