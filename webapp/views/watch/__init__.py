"""Watch: the verdict, the replay, the lesson, and what is shared of them."""
