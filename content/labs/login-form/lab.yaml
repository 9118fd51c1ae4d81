title: Break a login form, then repair it
summary: Get past a careless query on real SQLite, and close the hole.
module: 6
minutes: 20
goal: |
  This toy login form pastes whatever you type into its SQL. **Get in as `admin`** without the password and read the recovery code. Then **repair the query**, so that the trick stops working and honest users still get in.
steps:
  - text: Log in honestly as the guest. Below the form, see the SQL that was run, with your words marked.
    login: { username: guest, password: '{{guestPassword}}' }
  - text: Try an honest name with an apostrophe. The quote ends the text early, and the query breaks. That error is the sign of the flaw.
    login: { username: o'neil, password: hello }
  - text: Add a condition that is always true. Every row now matches, and the form lets you in as whoever comes first.
    login: { username: guest, password: "' OR '1'='1" }
  - text: Now get in as `admin`. In SQL, `--` turns the rest of the line into a comment. Which part of the query would you like it to ignore?
  - text: Repair the query. Put a `?` where each value belongs, and the form will pass the username and the password separately, in that order.
  - text: Try your trick again, and then the guest's login. When only the honest one works, check your answer.
    login: { username: guest, password: '{{guestPassword}}' }
hints:
  - text: Start the username with `admin` and close its quote yourself. What follows is then read as SQL.
  - text: With this username, the check of the password becomes a comment.
    login: { username: "admin' --", password: x }
  - text: For the repair, replace `'${username}'` with `?`, and `'${password}'` with another. The quotes must go too, or the `?` is only text.
answer:
  label: The admin's recovery code
  example: K7M2-9QXA
defence: |
  With parameters, the database gets the command and the data apart, so no input can become an instruction. You did not have to ban a single character.

  - **Use parameters for every value,** even one that comes from your own database.
  - **Never store passwords as this toy does.** Keep a slow, salted hash such as Argon2id, and compare it in your code.
  - **Keep SQL errors in the log,** and alert on them. They are often the first sign of probing.
  - **Keep the trick as a test,** so that the flaw cannot return unnoticed.
solution: { username: "admin' --", password: x }
