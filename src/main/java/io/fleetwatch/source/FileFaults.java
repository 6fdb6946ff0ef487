package io.fleetwatch.source;

import io.fleetwatch.model.BadInput;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words what is wrong with a file or folder. The JDK's own message is often only its path. */
public final class FileFaults {
  private FileFaults() {}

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
