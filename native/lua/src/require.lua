-- Gives one module on one pet its `require`. The module cannot reach these locals, or change what they hold.

---@type table<string, function|string> By name: a compiled library, or why there is none.
local chunks = ...
local globals, error, pcall, type, lower, gsub = _ENV, error, pcall, type, string.lower, string.gsub
local loaded, loading = {}, {}

---@param name string
---@return any
function globals.require(name)
    if type(name) ~= 'string' then error("require takes a library's name, as in require('steering')", 2) end
    local key = gsub(lower(name), '/', '.')
    if loaded[key] ~= nil then return loaded[key] end

    local chunk = chunks[key]
    if chunk == nil then
        local file = gsub(gsub(key, '%.lua$', ''), '%.', '/')
        error("there is no library '" .. name .. "'; require('" .. gsub(file, '/', '.') .. "') reads pet_libraries/"
            .. file .. '.lua', 2)
    end
    if type(chunk) == 'string' then error(chunk, 2) end
    if loading[key] then
        error("the library '" .. name .. "' requires itself; move what both sides need into a library of its own", 2)
    end

    loading[key] = true
    local ran, result = pcall(chunk, globals, name)
    loading[key] = nil
    if not ran then error(result, 0) end
    loaded[key] = result == nil or result
    return loaded[key]
end
