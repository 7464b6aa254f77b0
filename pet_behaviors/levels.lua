-- A player's pet gains experience from kills and play. Its level shows after its name, and adds to its health.

-- A label and a maximum health go with the body, and so do these: each new body works them out from the experience.
local shown_level, base_health

---@param c petmind.Context
---@return integer
local function level_of(c)
    local level, xp, needed = 1, c.memory:get('levels_xp'), math.max(1, c.settings.first_level_xp)
    while level < c.settings.max_level and xp >= needed do
        level, xp, needed = level + 1, xp - needed, needed * math.max(1, c.settings.growth)
    end
    return level
end

---@param c petmind.Context
local function show_level(c)
    local level, body = level_of(c), c.entity
    if c.pet.wild or level == shown_level then return end
    local before = body.maximum_health
    local unhurt = body.health >= before
    shown_level, base_health = level, base_health or before
    c.pet:set_label(c.settings.label, level)
    c.pet:set_max_health(base_health + (level - 1) * c.settings.health_per_level)
    if unhurt then body:heal(body.maximum_health - before) end
end

---@param c petmind.Context
---@param xp number
local function gain(c, xp)
    if c.pet.wild then return end
    local before = level_of(c)
    c.memory:set('levels_xp', c.memory:get('levels_xp') + xp)
    show_level(c)
    if shown_level > before then
        c.pet:play_sound('entity.player.levelup', 0.6)
        c.pet:particles('happy_villager', 12)
    end
end

---@param c petmind.Context
local function play(c)
    if c.memory:contains('levels_played') then return end
    c.memory:set('levels_played', true, c.settings.play_seconds * 20)
    gain(c, c.settings.play_xp)
end

return ai.module {
    id = 'fmm:pet/levels', revision = 1,
    settings = {
        kill_xp = 5,          -- For a kill of its own.
        owner_kill_xp = 2,    -- For one of its owner's,
        range = 16,           -- if the owner is this near.
        play_xp = 1,          -- For being petted by its owner, or carrying something,
        play_seconds = 30,    -- at most once in this time.
        first_level_xp = 10,  -- What level 2 takes.
        growth = 1.3,         -- Each level takes this many times as much as the last.
        max_level = 20,
        health_per_level = 2, -- Half hearts.
        label = '&7Lv ',      -- What stands before the number.
    },
    memories = {
        levels_xp = { type = 'number', default = 0, persistent = true },
        levels_played = { type = 'boolean', persistent = true },
    },
    on = {
        kill = function(c) gain(c, c.settings.kill_xp) end,
        owner_kill = function(c)
            if c.pet.owner_distance <= c.settings.range then gain(c, c.settings.owner_kill_xp) end
        end,
        click = function(c, e)
            if e.is_owner and e.sneaking then play(c) end
        end,
    },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/levels', interval = 20,
            sense = function(c)
                if not shown_level then show_level(c) end
                if c.pet.carrying then play(c) end
            end,
        },
    },
}
