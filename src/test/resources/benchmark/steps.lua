-- Asks for step pages in an order that never repeats one. Arguments: a file of result paths, the first step, and a tag
-- that keeps this run's URLs apart from all others. It goes in the Host header, since the cache ignores unknown keys.
local paths, first, tag = {}, 0, ""
local asked = 0

function init(args)
  for path in io.lines(args[1]) do paths[#paths + 1] = path end
  first, tag = tonumber(args[2]), args[3]
end

function request()
  asked = asked + 1
  local step = first + (math.floor(asked / #paths) * 379) % 1000
  wrk.headers["Host"] = "n" .. tag .. asked .. ".test"
  return wrk.format("GET", paths[asked % #paths + 1] .. "?step=" .. step)
end
