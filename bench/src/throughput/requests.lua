-- Sends the requests of a file in turn, and prints the totals as JSON.
-- Each line holds a method, a path, a token and a body, with tabs between them.
local requests = {}
local sent = 0

function init(args)
  for line in io.lines(args[1]) do
    local method, path, token, body = line:match("(.-)\t(.-)\t(.-)\t(.*)")
    local headers = {}
    if token ~= "" then headers["Authorization"] = "Bearer " .. token end
    if body ~= "" then headers["Content-Type"] = "application/json" end
    table.insert(requests, wrk.format(method, path, headers, body ~= "" and body or nil))
  end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"requests": %d, "seconds": %f, "p99Ms": %f, "errors": %d}',
    summary.requests,
    summary.duration / 1e6,
    latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
