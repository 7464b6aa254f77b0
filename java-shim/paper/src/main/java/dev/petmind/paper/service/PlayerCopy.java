package dev.petmind.paper.service;

import dev.petmind.api.PetView;
import dev.petmind.api.PlayerPets;
import dev.petmind.bridge.host.Overview;
import java.util.List;
import java.util.OptionalInt;

/** The engine's overview of a player's pets, in the API's types. */
record PlayerCopy(List<PetView> all, List<PetView> out, OptionalInt maxOwned, OptionalInt maxOut)
        implements PlayerPets {
    static PlayerPets of(Overview overview) {
        List<PetView> all = overview.pets().stream().map(PetCopy::of).toList();
        return new PlayerCopy(all, all.stream().filter(PetView::isOut).toList(), limit(overview.maxOwned()),
                limit(overview.maxOut()));
    }

    /** The engine's numbers have no sign. */
    private static OptionalInt limit(Integer most) {
        return most == null ? OptionalInt.empty() : OptionalInt.of(most < 0 ? Integer.MAX_VALUE : most);
    }
}
