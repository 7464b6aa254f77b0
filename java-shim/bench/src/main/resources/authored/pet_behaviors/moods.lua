-- Works out how the pet feels, and keeps a line about its last few moods for other modules to show.

local KEPT = 4

local mood, since = 'calm', 0
local history = {}

---@param c petmind.Context
---@return string
local function feeling(c)
    local owner = c.pet.owner
    if not owner then return 'lonely' end
    if owner.health < owner.maximum_health / 2 then return 'worried' end
    for _, monster in ipairs(c.perception:nearby(c.settings.range, 'hostile')) do
        for _, feared in ipairs(c.settings.fears) do
            if monster.entity_type == feared then return 'afraid of a ' .. feared end
        end
    end
    return owner.is_sneaking and 'sly' or 'calm'
end

return ai.module {
    id = 'fmm:pet/moods', revision = 1,
    settings = { range = 8, fears = { 'creeper', 'skeleton' } },
    memories = { moods_line = 'string' },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/moods/feel', interval = 20,
            sense = function(c)
                local now = feeling(c)
                if now == mood then return end
                table.insert(history, string.format('%s for %d s', mood, math.floor((c.tick - since) / 20)))
                if #history > KEPT then table.remove(history, 1) end
                mood, since = now, c.tick
                local title = now:sub(1, 1):upper() .. now:sub(2)
                c.memory:set('moods_line', title .. ', after ' .. table.concat(history, ', '))
            end,
        },
    },
}
