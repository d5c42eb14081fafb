/* Runs tasks on several threads. A task may add further tasks. */
#pragma once

typedef struct Workers Workers;

/* `worker` tells the threads apart: from 0 to the thread count - 1. */
typedef void WorkerFunction(void *task, int worker, void *data);

Workers *workers_new(int threads, WorkerFunction *function, void *data);
void workers_add(Workers *workers, void *task);

/* Runs every task, with the calling thread as worker 0, then frees `workers`. */
void workers_finish(Workers *workers);
