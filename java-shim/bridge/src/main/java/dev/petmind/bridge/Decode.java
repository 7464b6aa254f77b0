package dev.petmind.bridge;

import dev.petmind.bridge.host.Blocks.Cell;
import dev.petmind.bridge.host.Bodies.BodySpec;
import dev.petmind.bridge.host.Bodies.Protection;
import dev.petmind.bridge.host.Entities.Dose;
import dev.petmind.bridge.host.Place;
import dev.petmind.bridge.host.Platform.PetFacts;
import dev.petmind.bridge.host.Players.Menu;
import dev.petmind.bridge.host.Players.MenuItem;
import dev.petmind.bridge.host.Span;
import dev.petmind.bridge.host.Vec;
import java.util.List;
import java.util.UUID;

/** Reads what the engine sends, field by field in the order of {@code protocol.rs}. */
final class Decode {
    private Decode() {}

    static UUID optionalId(Wire in) {
        return in.getOptional(Wire::getId);
    }

    static Cell cell(Wire in) {
        return new Cell(in.getInt(), in.getInt(), in.getInt());
    }

    static Vec vec(Wire in) {
        return new Vec(in.getDouble(), in.getDouble(), in.getDouble());
    }

    static Place place(Wire in) {
        return new Place(in.getInt(), in.getDouble(), in.getDouble(), in.getDouble(), in.getFloat(), in.getFloat());
    }

    static List<Span> text(Wire in) {
        return in.getList(Decode::span);
    }

    private static Span span(Wire in) {
        return new Span(in.getString(), in.getOptional(Wire::getInt),
                in.getFlag(), in.getFlag(), in.getFlag(), in.getFlag(), in.getFlag(), in.getOptional(Wire::getString));
    }

    static Protection protection(Wire in) {
        return new Protection(in.getFlag(), in.getFlag(), in.getFlag());
    }

    static BodySpec bodySpec(Wire in) {
        return new BodySpec(in.getId(), in.getString(), place(in), in.getString(), in.getOptional(Decode::text),
                in.getDouble(), in.getDouble(), in.getDouble(), in.getFlag(), protection(in));
    }

    static Dose dose(Wire in) {
        return new Dose(in.getInt(), in.getByte());
    }

    static Menu menu(Wire in) {
        return new Menu(text(in), in.getByte(), in.getList(Decode::menuItem));
    }

    private static MenuItem menuItem(Wire in) {
        return new MenuItem(in.getByte(), in.getString(), text(in), in.getList(Decode::text), in.getFlag());
    }

    static PetFacts pet(Wire in) {
        return new PetFacts(in.getId(), in.getString(), in.getString());
    }

    static Manifest manifest(Wire in) {
        return new Manifest(
                in.getList(node -> new Manifest.Node(node.getString(), node.getFlag(), node.getString())),
                in.getList(Wire::getString));
    }
}
