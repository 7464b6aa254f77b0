-- Gives its owner a potion effect while they are near.

-- Night vision flickers in its last 200 ticks, so the effect is kept well above that.
local DURATION_TICKS = 300

return ai.module {
    id = 'fmm:pet/owner_effect', revision = 1,
    settings = {
        wild = false,            -- Wild pets have no owner.
        effect = 'NIGHT_VISION', -- The potion effect.
        amplifier = 0,           -- Its strength: 0 is level I.
        range = 16,              -- How near the owner must be.
    },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/owner_effect', interval = 20,
            sense = function(c)
                if c.pet.wild and not c.settings.wild then return end
                c.pet:owner_effect(c.settings.effect, DURATION_TICKS, c.settings.amplifier, c.settings.range)
            end,
        },
    },
}
