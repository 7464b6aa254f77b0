-- Runs up to whoever has hurt its owner or one of the owner's pets. It does no harm itself: list sting for that.
return ai.module {
    id = 'fmm:pet/defend_owner', revision = 1,
    settings = {
        wild = false, -- Wild pets have no owner to defend.
        pets = true,  -- Whether players' pets do this.
        speed = 0.3,  -- Times the species' follow.speed.
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/defend_owner', priority = 7, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                if c.pet.wild and not c.settings.wild then return false end
                return c.settings.pets and not c.pet.staying and c.pet.threat ~= nil
            end,
            tick = function(c)
                -- Sent to this very point, the pet stops when it touches the threat, and faces it.
                local threat = c.pet.threat
                if threat then c.pet:steer_to(threat, c.settings.speed * c.pet.species.speed) end
            end,
        },
    },
}
