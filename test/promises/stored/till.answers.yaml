# Checked with the shop.
- sentence: The cashier signs it.
  phrase: it
  means: receipt
- sentence: She prints a summary.
  accept: result-unused
