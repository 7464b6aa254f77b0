package dev.petmind.paper.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;

/** Keeps the latest warnings and errors of the plugin's logger, for a bug report. Any thread may log. */
final class RecentWarnings extends Handler {
    private static final int KEPT = 100;

    private final Deque<String> lines = new ArrayDeque<>();

    synchronized List<String> list() {
        return List.copyOf(lines);
    }

    @Override
    public synchronized void publish(LogRecord entry) {
        if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
            String cause = entry.getThrown() == null ? "" : " " + entry.getThrown();
            lines.add(entry.getInstant() + " " + entry.getMessage() + cause);
            if (lines.size() > KEPT) {
                lines.remove();
            }
        }
    }

    @Override
    public void flush() {
        // Nothing is written.
    }

    @Override
    public void close() {
        // Nothing is open.
    }
}
