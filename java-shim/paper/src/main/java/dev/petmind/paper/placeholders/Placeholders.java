package dev.petmind.paper.placeholders;

import dev.petmind.api.PetView;
import dev.petmind.api.PlayerPets;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each placeholder stands for. */
public final class Placeholders {
    private static final Pattern OF_A_PET =
            Pattern.compile("pet_(?:([1-9][0-9]{0,5})_)?(?:memory_(.+)|(\\w+))", Pattern.CASE_INSENSITIVE);
    private static final Pattern HEX_COLOUR = Pattern.compile("#(?=\\p{XDigit}{6})");

    private Placeholders() {}

    /** {@code key} is what follows {@code %petmind_}. Null for an unknown one, and empty for nothing to say. */
    public static String answer(Optional<PlayerPets> player, String key) {
        Matcher pet = OF_A_PET.matcher(key);
        Function<PlayerPets, String> read = pet.matches() ? ofPet(pet) : ofPlayer(key.toLowerCase(Locale.ROOT));
        return read == null ? null : player.map(read).map(Placeholders::inert).orElse("");
    }

    private static Function<PlayerPets, String> ofPlayer(String key) {
        return switch (key) {
            case "owned" -> pets -> String.valueOf(pets.all().size());
            case "out" -> pets -> String.valueOf(pets.out().size());
            case "max_owned" -> pets -> limit(pets.maxOwned());
            case "max_out" -> pets -> limit(pets.maxOut());
            default -> null;
        };
    }

    private static Function<PlayerPets, String> ofPet(Matcher key) {
        int index = key.group(1) == null ? 0 : Integer.parseInt(key.group(1)) - 1;
        String memory = key.group(2);
        Function<PetView, String> read =
                memory == null ? field(key.group(3).toLowerCase(Locale.ROOT)) : pet -> pet.memories().get(memory);
        return read == null ? null : pets -> index < pets.out().size() ? read.apply(pets.out().get(index)) : null;
    }

    private static Function<PetView, String> field(String name) {
        return switch (name) {
            case "name" -> pet -> pet.name().orElse(pet.speciesName());
            case "species" -> PetView::speciesName;
            case "species_id" -> PetView::species;
            case "health" -> pet -> points(pet.health());
            case "max_health" -> pet -> points(pet.maxHealth());
            case "label" -> pet -> pet.label().orElse(null);
            default -> null;
        };
    }

    private static String limit(OptionalInt most) {
        return most.isPresent() ? String.valueOf(most.getAsInt()) : "∞";
    }

    /** Rounded up, so that a living pet never shows 0. A body's health is a float, whose error is taken off first. */
    private static String points(double health) {
        return String.valueOf((long) Math.ceil(health * (1 - 1e-6)));
    }

    /** Plugins expand a result again, and read colours and tags in it. What would start those becomes a look-alike. */
    private static String inert(String text) {
        return HEX_COLOUR.matcher(text).replaceAll("＃").replace('%', '％').replace('{', '｛').replace('}', '｝')
                .replace('&', '＆').replace('<', '‹').replace('\\', '＼');
    }
}
