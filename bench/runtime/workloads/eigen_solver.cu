// The eigenvalues of small symmetric matrices.
#include "workload.h"
#include <Eigen/Dense>

static DEVICE void addEigenvalues(const unsigned *Words, Eigen::Vector3d &Sum) {
  Eigen::Matrix3d M;
  for (int I = 0; I < 9; ++I)
    M(I) = between(-1.0, 1.0, Words[I]);
  Eigen::Matrix3d Symmetric = M * M.transpose();
  Sum +=
      Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>(Symmetric).eigenvalues();
}

WORKLOAD(eigen_solver, 1e-8) {
  Eigen::Vector3d Sum = Eigen::Vector3d::Zero();
  addEigenvalues(In, Sum);
  addEigenvalues(In + 9, Sum);
  addEigenvalues(In + 18, Sum);
  for (int I = 0; I < 3; ++I)
    Out[I] = Sum[I];
}
