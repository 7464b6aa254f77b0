---@meta
-- Events: what a module can hear.

---@alias petmind.EventName 'click'|'fed'|'tamed'|'hurt'|'owner_hurt'|'kill'|'owner_kill'|'owner_attack'|'owner_break'|'owner_drop'|'signal'

---The `e` of a handler. Which fields it has depends on the event.
---@class petmind.Event
---@field name petmind.EventName Which event it is.
---@field player petmind.Entity For `click`, `fed` and `tamed`: who did it.
---@field is_owner boolean For `click`: whether that is the pet's owner.
---@field sneaking boolean For `click`: whether they were crouching.
---@field item any For `click` the held `petmind.Item` or nil, for `fed` the food, and for `owner_drop` the item's entity.
---@field by? petmind.Entity For `hurt` and `owner_hurt`: who dealt the damage.
---@field amount number For `hurt` and `owner_hurt`: half hearts.
---@field victim petmind.Entity For `kill`, `owner_kill` and `owner_attack`: who was struck.
---@field victim_type string For `kill` and `owner_kill`: such as `zombie`.
---@field block string For `owner_break`: such as `iron_ore`.
---@field point petmind.Point For `owner_break`: the block's corner.
---@field signal string For `signal`: its name.
---@field value any For `signal`: a copy of what was sent.
---@field from petmind.Entity For `signal`: the pet that sent it.
local Event = {}

---Takes some of the clicked item from the player's hand, all or none. Works only in a `click` handler.
---@param count? integer Default 1.
---@return boolean taken True in creative mode too, where nothing is taken.
function Event:consume(count) end

---@alias petmind.Handler fun(c: petmind.Context, e: petmind.Event): any

---@class petmind.Handlers
---@field click? petmind.Handler A player right-clicked it. Return true to keep that from being an order to stay or follow.
---@field fed? petmind.Handler It ate its taming or breeding food.
---@field tamed? petmind.Handler It has become a player's.
---@field hurt? petmind.Handler It took damage.
---@field owner_hurt? petmind.Handler Its owner took damage.
---@field kill? petmind.Handler Its own blow killed.
---@field owner_kill? petmind.Handler Its owner's own blow killed.
---@field owner_attack? petmind.Handler Its owner's own blow landed.
---@field owner_break? petmind.Handler Its owner broke a block within 32 blocks.
---@field owner_drop? petmind.Handler Its owner threw an item within 32 blocks.
---@field signal? petmind.Handler One of its kin called `c.pet:signal`.
