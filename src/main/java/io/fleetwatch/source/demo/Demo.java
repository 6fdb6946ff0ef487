package io.fleetwatch.source.demo;

import static io.fleetwatch.source.demo.Provider.AWS;
import static io.fleetwatch.source.demo.Provider.AZURE;
import static io.fleetwatch.source.demo.Provider.KUBEVIRT;
import static io.fleetwatch.source.demo.Provider.METAL3;
import static io.fleetwatch.source.demo.Provider.OPENSTACK;
import static io.fleetwatch.source.demo.Provider.VSPHERE;
import static io.fleetwatch.source.demo.Site.EDGE;
import static io.fleetwatch.source.demo.Site.PROD_EU;
import static io.fleetwatch.source.demo.Site.PROD_US;
import static io.fleetwatch.source.demo.Site.STAGING;

import io.fleetwatch.model.BadInput;
import io.fleetwatch.source.Source;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Casts the demo's clusters. A large fleet is many troupes, each on its own management clusters.
 */
public final class Demo {
  public static final int MIN_CLUSTERS = 5;
  public static final int DEFAULT_CLUSTERS = 60;
  public static final int MAX_CLUSTERS = 10_000;

  private static final int TROUPE = 200;

  /** Keeps the troupes out of step with each other. */
  private static final int SECONDS_BETWEEN_TROUPES = 7;

  /**
   * @param headStart how many seconds of its story have passed when the demo starts
   */
  private record Role(Site site, Provider provider, Story story, int headStart) {}

  /** Every second seat of a troupe takes the next of these, and the rest stay steady. */
  private static final List<Role> CAST =
      List.of(
          new Role(PROD_EU, KUBEVIRT, Story.WORKER_FAILS, 190),
          new Role(PROD_US, AWS, Story.UPGRADES, 100),
          new Role(PROD_US, AWS, Story.WORKER_FAILS, 25),
          new Role(STAGING, KUBEVIRT, Story.WORKER_FAILS, 110),
          new Role(PROD_EU, VSPHERE, Story.DELETION_STICKS, 55 * 60),
          new Role(STAGING, METAL3, Story.CREATION_FAILS, 7 * 60),
          new Role(PROD_EU, OPENSTACK, Story.KUBELET_FALLS_SILENT, 10),
          new Role(PROD_EU, AWS, Story.UPGRADE_STICKS, 47 * 60),
          new Role(STAGING, AZURE, Story.COMES_AND_GOES, 20),
          new Role(PROD_EU, AWS, Story.WORKER_FAILS, 60),
          new Role(PROD_US, KUBEVIRT, Story.WORKER_FAILS, 150),
          new Role(PROD_US, AZURE, Story.UPGRADE_IS_HELD, 2 * 60 * 60),
          new Role(STAGING, VSPHERE, Story.UPGRADES, 300),
          new Role(PROD_EU, KUBEVIRT, Story.UPGRADES, 8),
          new Role(STAGING, AWS, Story.WORKER_FAILS, 85),
          new Role(PROD_US, AZURE, Story.SCALES, 37),
          new Role(PROD_EU, OPENSTACK, Story.UPGRADES, 203),
          new Role(EDGE, VSPHERE, Story.PAUSED, 26 * 60 * 60),
          new Role(STAGING, VSPHERE, Story.KUBELET_FALLS_SILENT, 163),
          new Role(PROD_US, KUBEVIRT, Story.SCALES, 76));

  private static final List<Site> STEADY_SITES =
      List.of(EDGE, PROD_EU, PROD_US, STAGING, PROD_EU, PROD_US, PROD_EU);

  private static final List<String> TREES =
      List.of(
          ("oak alder birch cedar elm fir hazel juniper larch maple olive pine rowan spruce willow"
                  + " yew acacia aspen banyan baobab beech cherry cypress ebony ginkgo hawthorn"
                  + " hemlock hickory holly hornbeam jacaranda kapok laurel linden magnolia"
                  + " mahogany mangrove mulberry myrtle nutmeg palm pecan poplar quince redwood"
                  + " sequoia sumac sycamore tamarind teak walnut almond balsa cacao catalpa"
                  + " chestnut dogwood elder fig locust")
              .split(" ", -1));

  private Demo() {}

  /** The management clusters of a fleet of this size. The same size gives the same fleet. */
  public static List<Source> sources(int clusters) {
    if (clusters < MIN_CLUSTERS || clusters > MAX_CLUSTERS) {
      throw new BadInput(
          "the demo has from "
              + MIN_CLUSTERS
              + " to "
              + MAX_CLUSTERS
              + " clusters, not "
              + clusters);
    }
    int troupes = (clusters + TROUPE - 1) / TROUPE;
    List<Source> sources = new ArrayList<>();
    for (int troupe = 0; troupe < troupes; troupe++) {
      int lead = troupe * SECONDS_BETWEEN_TROUPES;
      Map<Site, List<Blueprint>> bySite = new EnumMap<>(Site.class);
      for (int number = troupe; number < clusters; number += troupes) {
        Role role = role(number / troupes);
        bySite
            .computeIfAbsent(role.site, site -> new ArrayList<>())
            .add(
                new Blueprint(
                    numbered(TREES.get(number % TREES.size()), number / TREES.size()),
                    role.site,
                    role.provider,
                    role.story,
                    role.headStart + lead));
      }
      for (Map.Entry<Site, List<Blueprint>> site : bySite.entrySet()) {
        String name = numbered(site.getKey().label, troupe);
        sources.add(new DemoSource(name, site.getKey() == EDGE, lead, site.getValue()));
      }
    }
    return List.copyOf(sources);
  }

  private static Role role(int seat) {
    if (seat % 2 == 0 && seat / 2 < CAST.size()) {
      return CAST.get(seat / 2);
    }
    Site site = STEADY_SITES.get(seat / 2 % STEADY_SITES.size());
    return new Role(site, site.providers.get(seat / 3 % site.providers.size()), Story.STEADY, 0);
  }

  private static String numbered(String name, int repeat) {
    return repeat == 0 ? name : name + "-" + (repeat + 1);
  }
}
