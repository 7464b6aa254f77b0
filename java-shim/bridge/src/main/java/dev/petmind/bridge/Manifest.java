package dev.petmind.bridge;

import java.util.List;

/** What the engine asks the server to set up: its permissions, and the first words of its commands. */
public record Manifest(List<Node> permissions, List<String> subcommands) {
    /** A permission that either everyone or only operators have by default. */
    public record Node(String name, boolean everyone, String description) {}

    static Manifest read(Wire in) {
        return new Manifest(in.getList(node -> new Node(node.getString(), node.getFlag(), node.getString())),
                in.getList(Wire::getString));
    }
}
