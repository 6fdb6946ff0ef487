package io.fleetwatch.model;

/**
 * A fault in what the user gave us. The message is one line that names the thing and the way out.
 */
public final class BadInput extends RuntimeException {
  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, Throwable cause) {
    super(message, cause);
  }
}
