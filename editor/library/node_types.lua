---@meta
-- Declaring a node type: a condition or an action for tree files.

---The `c` of a tree file, on which its nodes leave things for each other.
---@class petmind.TreeContext : petmind.Context
---@field found petmind.Entity? Whoever or whatever the last condition that looks for one has found.
---@field dropped petmind.Entity? The item that the `drop` node put down last.

---One node's variables on one pet. It may keep anything else there too.
---@alias petmind.Variables table<string, any>

---@class petmind.NodeTypeSpec
---@field kind 'action'|'condition' An action has `tick`, `enter` or `exit`, and a condition has `check`.
---@field description? string What the studio's list says about it.
---@field variables? table<string, number|boolean|string|string[]> Defaults, which also give the types.
---@field controls? petmind.Control[] The controls that it uses.
---@field declares? table<string, petmind.MemoryType> Text variables that name a memory, which the tree then declares.
---@field on? table<string, fun(c: petmind.TreeContext, e: any, v: petmind.Variables): any> Handlers, by event.
---@field check? fun(c: petmind.TreeContext, v: petmind.Variables): any The question.
---@field enter? fun(c: petmind.TreeContext, v: petmind.Variables) Runs just before the first `tick`.
---@field tick? fun(c: petmind.TreeContext, v: petmind.Variables): petmind.Result Return `ai.running` to go on.
---@field exit? fun(c: petmind.TreeContext, v: petmind.Variables) Runs once for each `enter`, however the node ends.

---Declares a node type. A file in `pet_nodes/` ends in `return ai.node_type { ... }`.
---@param fields petmind.NodeTypeSpec
---@return table
function ai.node_type(fields) end
