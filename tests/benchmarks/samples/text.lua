local found = 0
for i = 1, 200000 do
    local message = "You have " .. tostring(i) .. " pence"
    local loud = message:upper()
    for j = 1, #loud do
        if loud:sub(j, j) == "E" then found = found + 1 end
    end
end
print(found)
