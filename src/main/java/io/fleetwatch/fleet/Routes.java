package io.fleetwatch.fleet;

final class Routes {
  static final String SAME_SERVER = "SameServer";

  private Routes() {}
}
