#pragma omp begin declare target
int term(int i) { return i * i; }
#pragma omp end declare target
