// The eigenvalues of small symmetric matrices.
#include "workload.h"
#include <Eigen/Dense>

WORKLOAD(eigen_solver, 1e-8) {
  for (int Round = 0; Round < 3; ++Round) {
    Eigen::Matrix3d M;
    for (int I = 0; I < 9; ++I)
      M(I) = between(-1.0, 1.0, In[9 * Round + I]);
    Eigen::Matrix3d Symmetric = M * M.transpose();
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> Solver(Symmetric);
    for (int I = 0; I < 3; ++I)
      Out[I] += Solver.eigenvalues()[I];
  }
}
