-- libtilewise from LuaJIT. Put the library beside the game, and dkjson.lua where `require` looks.
local ffi = require("ffi")
local json = require("dkjson")

ffi.cdef([[
int tilewise_call(const char *route, const char *json, size_t length, char **reply);
void tilewise_free(char *reply);
]])

local file = ({ Windows = "tilewise.dll", OSX = "libtilewise.dylib" })[ffi.os] or "libtilewise.so"
local found, library = pcall(ffi.load, love.filesystem.getSourceBaseDirectory() .. "/" .. file)
if not found then library = ffi.load("tilewise") end -- an installed one

-- dkjson would write NaN as null, which stands for a field left out.
local function check_numbers(value, pointer)
  if type(value) == "number" and value - value ~= 0 then
    error(("%s at %s cannot be written as JSON."):format(value, pointer), 0)
  elseif type(value) == "table" then
    for key, inner in pairs(value) do check_numbers(inner, pointer .. "/" .. key) end
  end
end

local tilewise = {}

-- Answers as POST /v1/ROUTE does. A refusal gives nil and the problem document.
---@param route string
---@param request table?
---@return table?, table?
function tilewise.call(route, request)
  local body = request and json.encode(request) or ""
  check_numbers(request, "")
  local reply = ffi.new("char *[1]")
  local status = library.tilewise_call(route, body, #body, reply)
  local text = ffi.string(reply[0])
  library.tilewise_free(reply[0])
  local answer = json.decode(text)
  if status == 200 then return answer end
  return nil, answer
end

return tilewise
