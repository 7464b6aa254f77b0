package dev.petmind.paper.host;

import dev.petmind.bridge.host.Page;
import dev.petmind.bridge.host.Span;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.JoinConfiguration;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.format.TextColor;
import net.kyori.adventure.text.format.TextDecoration;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** Spans as chat components. Nothing in a span's text is parsed. */
final class Texts {
    private Texts() {}

    static Component component(List<Span> text) {
        Component line = Component.empty();
        for (Span span : text) {
            // Every decoration is set, or else an item's name and lore would be italic.
            Component part = Component.text(span.text());
            part = part.color(span.color() == null ? null : TextColor.color(span.color()))
                    .decoration(TextDecoration.BOLD, span.bold())
                    .decoration(TextDecoration.ITALIC, span.italic())
                    .decoration(TextDecoration.UNDERLINED, span.underlined())
                    .decoration(TextDecoration.STRIKETHROUGH, span.strikethrough())
                    .decoration(TextDecoration.OBFUSCATED, span.obfuscated());
            line = line.append(span.command() == null ? part : part.clickEvent(ClickEvent.runCommand(span.command())));
        }
        return line;
    }

    static Component page(Page page) {
        return Component.join(JoinConfiguration.newlines(), page.lines().stream().map(Texts::component).toList());
    }

    static String plain(Component text) {
        return PlainTextComponentSerializer.plainText().serialize(text);
    }
}
