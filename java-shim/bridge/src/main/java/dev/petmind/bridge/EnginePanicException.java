package dev.petmind.bridge;

import java.io.Serial;

/** A bug in the native engine. That engine is gone, and a new one can be started. Thrown by the library. */
public final class EnginePanicException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    EnginePanicException(String message) {
        super(message);
    }
}
