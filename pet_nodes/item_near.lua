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
    description = 'An item lies near. Finds the nearest one.',
    variables = {
        items = {},    -- Such as stick or bone. With none, anything counts.
        range = 8,     -- In blocks.
        owner_gap = 4, -- It leaves what lies this close to its owner.
    },
    check = function(c, v)
        local owner = c.pet.owner_location
        for _, item in ipairs(c.perception:nearby(v.range, 'item')) do
            local at = item.current_location
            local delivered = owner and at and (at.x - owner.x) ^ 2 + (at.z - owner.z) ^ 2 <= v.owner_gap ^ 2
            if not delivered and item ~= c.pet.carrying and is_wanted(v.items, item.item) then
                c.found = item
                return true
            end
        end
        return false
    end,
}
