package dev.petmind.live;

import dev.petmind.bridge.host.Page;
import dev.petmind.bridge.host.Span;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.JoinConfiguration;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.format.TextColor;
import net.kyori.adventure.text.format.TextDecoration;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** Spans as chat components. */
final class Texts {
    private Texts() {}

    static Component component(List<Span> text) {
        return Component.empty().children(text.stream().map(Texts::component).toList());
    }

    private static Component component(Span span) {
        return Component.text(span.text())
                .color(span.color() == null ? null : TextColor.color(span.color()))
                .decoration(TextDecoration.BOLD, span.bold())
                .decoration(TextDecoration.ITALIC, span.italic())
                .decoration(TextDecoration.UNDERLINED, span.underlined())
                .decoration(TextDecoration.STRIKETHROUGH, span.strikethrough())
                .decoration(TextDecoration.OBFUSCATED, span.obfuscated())
                .clickEvent(span.command() == null ? null : ClickEvent.runCommand(span.command()));
    }

    static Component page(Page page) {
        return Component.join(JoinConfiguration.newlines(), page.lines().stream().map(Texts::component).toList());
    }

    static String plain(Component text) {
        return text == null ? null : PlainTextComponentSerializer.plainText().serialize(text);
    }
}
