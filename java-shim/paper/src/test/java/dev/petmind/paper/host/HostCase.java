package dev.petmind.paper.host;

import dev.petmind.bridge.Events;
import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Span;
import dev.petmind.paper.listen.Harm;
import dev.petmind.paper.model.fmm.FmmRenderer;
import dev.petmind.paper.rig.Stage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The adapters by themselves, with no engine, for what a module would be slow to reach. */
abstract class HostCase {
    static final Position ORIGIN = new Position(0, 0.5, Stage.GROUND, 0.5, 90, 10);

    @RegisterExtension
    final Stage stage = new Stage();

    PaperHost paper;
    Host host;

    static List<Span> text(String words) {
        return List.of(new Span(words, null, false, false, false, false, false, null));
    }

    @BeforeEach
    void connect() {
        paper = new PaperHost(stage.other, new Events(), FmmRenderer.connect(stage.other, null), null, null);
        host = paper.forEngine();
        List.of(paper.growth(), paper.results(), new Harm(paper.registry(), paper.results(), new Events()))
                .forEach(listener -> stage.server.getPluginManager().registerEvents(listener, stage.other));
        host.blocks().worlds();
    }
}
