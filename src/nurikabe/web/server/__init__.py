"""What the routes stand on: the visitor, guards, pools, the stock, and the process."""
