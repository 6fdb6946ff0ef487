package io.fleetwatch.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Loopback ports for servers that cannot take port 0, or must come back on the same one. They lie
 * below the range that the kernel hands out, so none is taken between the choice and the use.
 */
public final class Ports {
  private static final AtomicInteger NEXT = new AtomicInteger(new Random().nextInt(10_000, 30_000));

  private Ports() {}

  /** Never the same one twice. */
  public static int free() {
    return IntStream.generate(NEXT::getAndIncrement)
        .filter(Ports::isFree)
        .findFirst()
        .orElseThrow();
  }

  private static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException taken) {
      return false;
    }
  }
}
