"""One wire format each. A provider makes one attempt at a request, and knows nothing of retries or budgets."""
