---@param names string[]
---@param item petmind.Item?
---@return boolean
local function is_wanted(names, item)
    for _, name in ipairs(names) do
        if item and name:lower() == item.type then return true end
    end
    return #names == 0
end

return ai.node_type {
    kind = 'condition',
    description = 'Its owner has thrown an item that it has not brought back yet. Finds the item.',
    variables = {
        items = {},  -- Such as stick or bone. With none, anything counts.
        ticks = 300, -- How long it stays true. 20 ticks are a second.
    },
    on = {
        owner_drop = function(c, e, v)
            if is_wanted(v.items, e.item.item) then v.ends, v.item, c.dropped = c.tick + v.ticks, e.item, nil end
        end,
    },
    check = function(c, v)
        if c.tick >= (v.ends or 0) or not v.item.is_valid or v.item == c.dropped then return false end
        c.found = v.item
        return true
    end,
}
