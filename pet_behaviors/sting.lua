-- A wild pet stings players who touch it. A player's pet stings hostile mobs that come near, and does not chase them.
return ai.module {
    id = 'fmm:pet/sting', revision = 1,
    settings = {
        wild = true,          -- Whether wild pets sting.
        pets = true,          -- Whether players' pets do.
        effect = 'SLOWNESS',  -- The potion effect of a sting, or NONE.
        duration_ticks = 60,  -- How long the effect lasts.
        amplifier = 0,        -- Its strength: 0 is level I.
        damage = 0,           -- In half hearts.
        cooldown_seconds = 3, -- The wait before the same victim can be stung again.
        reach = 0.5,          -- How far beyond its own box a player's pet reaches.
    },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/sting_players', interval = 4,
            sense = function(c)
                if not c.pet.wild then return end
                local s = c.settings
                c.pet:sting_contacts(s.wild, s.effect, s.duration_ticks, s.amplifier, s.damage, s.cooldown_seconds * 20)
            end,
        },
        ai.sensor {
            id = 'fmm:pet/sting_mobs', interval = 10,
            sense = function(c)
                local s = c.settings
                if c.pet.wild or not s.pets then return end
                c.pet:sting_enemies(s.reach, s.effect, s.duration_ticks, s.amplifier, s.damage, s.cooldown_seconds * 20)
            end,
        },
    },
}
