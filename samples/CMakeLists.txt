add_subdirectory(review-queue)
