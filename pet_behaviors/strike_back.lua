-- A wild pet strikes the player who hit it, once for each hit, as soon as they touch. It does not chase them.

---@param c petmind.Context
---@param animation string
local function strike(c, animation)
    local s = c.settings
    c.pet:strike_attacker(s.reach, s.effect, s.duration_ticks, s.amplifier, s.damage, 1, s.sound, s.volume, s.pitch,
        s.particle, animation)
end

return ai.module {
    id = 'fmm:pet/strike_back', revision = 1,
    settings = {
        wild = true,                      -- Whether wild pets do this.
        pets = false,                     -- Players' pets never have an attacker.
        reach = 1,                        -- How far beyond its own box it reaches.
        damage = 2,                       -- In half hearts.
        effect = 'NONE',                  -- A potion effect, FREEZE or NONE.
        duration_ticks = 60,              -- How long the effect lasts.
        amplifier = 0,                    -- Its strength: 0 is level I.
        sound = 'entity.goat.ram_impact', -- Played when the strike lands,
        volume = 1,                       -- this loud
        pitch = 1,                        -- and this high.
        particle = 'crit',                -- Shown on the player.
        animation = 'attack',             -- The swing.
        delay_ticks = 0,                  -- From the swing to the strike. A player can step away meanwhile.
    },
    memories = { strike_back_answered = 'integer', strike_back_lands = 'integer' },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/strike_back', interval = 1,
            sense = function(c)
                local pet, settings, lands = c.pet, c.settings, c.memory:get('strike_back_lands')
                if lands then
                    if c.tick < lands then return end
                    c.memory:forget('strike_back_lands')
                    return strike(c, 'NONE')
                end

                if not (pet.wild and settings.wild or settings.pets) then return end
                if pet.hurt_count <= (c.memory:get('strike_back_answered') or 0) then return end
                if not pet:touching_attacker(settings.reach) then return end
                c.memory:set('strike_back_answered', pet.hurt_count)
                if settings.delay_ticks <= 0 then return strike(c, settings.animation) end
                pet:play_animation(settings.animation)
                c.memory:set('strike_back_lands', c.tick + settings.delay_ticks)
            end,
        },
    },
}
