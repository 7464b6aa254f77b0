package dev.petmind.paper.service;

import dev.petmind.api.PetView;
import dev.petmind.bridge.host.MemorySummary;
import dev.petmind.bridge.host.PetSummary;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** The engine's summary of a pet, in the API's types. */
record PetCopy(UUID id, String species, String variant, String speciesName, Optional<String> name,
        Optional<String> label, boolean isBaby, boolean isOut, boolean isStaying, Optional<UUID> body, double health,
        double maxHealth, Map<String, String> memories) implements PetView {
    static PetView of(PetSummary pet) {
        return new PetCopy(pet.id(), pet.species(), pet.variant(), pet.speciesName(), Optional.ofNullable(pet.name()),
                Optional.ofNullable(pet.label()), pet.baby(), pet.out(), pet.staying(), Optional.ofNullable(pet.body()),
                pet.health(), pet.maxHealth(), pet.memories().stream().collect(
                        Collectors.toUnmodifiableMap(MemorySummary::name, MemorySummary::value, (one, other) -> one)));
    }
}
