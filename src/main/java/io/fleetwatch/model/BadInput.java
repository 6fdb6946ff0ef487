package io.fleetwatch.model;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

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

  /** For a file or folder. The JDK's own message is often no more than the path. */
  public static BadInput unreadable(Object path, IOException cause) {
    String why =
        cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      why = "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      why = "permission denied";
    }
    return new BadInput(path + ": " + Objects.requireNonNullElse(why, "cannot be read"), cause);
  }
}
