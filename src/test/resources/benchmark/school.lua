-- A school at work: one request in twenty stores a new tower, and the rest read steps of the paths in the given file.
local paths = {}
local form = { ["Content-Type"] = "application/x-www-form-urlencoded" }
local threads = {}
limited, failed = 0, 0

function setup(thread) threads[#threads + 1] = thread end

function init(args)
  for path in io.lines(args[1]) do paths[#paths + 1] = path end
end

local function die()
  local faces = {}
  for value = 1, 6 do table.insert(faces, math.random(value), value) end
  return table.concat(faces, "+")
end

function request()
  if math.random(20) > 1 then
    return wrk.format("GET", paths[math.random(#paths)] .. "?step=" .. math.random(1000))
  end
  local lines = { "input=10" }
  for i = 1, 10 do lines[i + 1] = die() end
  return wrk.format("POST", "/stacking", form, table.concat(lines, "%0A"))
end

function response(status, headers)
  if status == 429 and headers["Retry-After"] then
    limited = limited + 1
  elseif status ~= 200 and status ~= 303 then
    failed = failed + 1
  end
end

function done(summary, latency)
  local lost = summary.errors.connect + summary.errors.read + summary.errors.write + summary.errors.timeout
  print("Limited: " .. threads[1]:get("limited"))
  print("Failed: " .. threads[1]:get("failed") + lost)
  print("P99: " .. latency:percentile(99) / 1000)
end
