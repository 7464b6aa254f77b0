package dev.petmind.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The benchmark's own modules and libraries, which are among its resources. */
final class Authored {
    private static final List<String> FILES = List.of("pet_libraries/vectors", "pet_libraries/escort",
            "pet_behaviors/warden", "pet_behaviors/breadcrumbs", "pet_behaviors/starling", "pet_behaviors/courier",
            "pet_behaviors/moods", "pet_behaviors/escort_tick", "pet_behaviors/escort_tree");

    private Authored() {}

    static void copyTo(Path content) throws IOException {
        for (String name : FILES) {
            Path file = content.resolve(name + ".lua");
            Files.createDirectories(file.getParent());
            try (InputStream text = Authored.class.getResourceAsStream("/authored/" + name + ".lua")) {
                Files.copy(text, file);
            }
        }
    }
}
