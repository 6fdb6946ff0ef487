package io.fleetwatch.source;

/** How to reach one API server. Two are equal when their address and credentials are. */
public interface Endpoint {
  /** The server's URL, fit to be shown. */
  String server();

  /** Does no I/O: files, plugins and connections wait for the first request. */
  ApiClient client();
}
