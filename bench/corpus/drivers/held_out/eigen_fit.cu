#include "gpu.h"
#include <Eigen/Dense>
using namespace Eigen;
KERNEL plane(const float *points, float *normals, int n) {
  Matrix3f scatter = Matrix3f::Zero();
  for (int k = 0; k < n; k++) {
    Vector3f p = Map<const Vector3f>(points + 3 * (n * TID + k));
    scatter += p * p.transpose();
  }
  SelfAdjointEigenSolver<Matrix3f> solver;
  solver.computeDirect(scatter);
  Map<Vector3f>(normals + 3 * TID) = solver.eigenvectors().col(0);
}
KERNEL strain(const double *gradient, double *stress) {
  Matrix3d f = Map<const Matrix3d>(gradient + 9 * TID);
  Matrix3d inverse = f.inverse().transpose(), c = f.transpose() * f;
  Map<Matrix3d>(stress + 9 * TID) =
      f * (c - Matrix3d::Identity()) + log(f.determinant()) * inverse;
}
