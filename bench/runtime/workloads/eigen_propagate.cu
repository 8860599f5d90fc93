// Propagates a 6 by 6 covariance. The matrices are locals that loops index.
#include "workload.h"
#include <Eigen/Dense>

WORKLOAD(eigen_propagate, 1e-4) {
  using Matrix = Eigen::Matrix<float, 6, 6>;
  Matrix Step, Covariance = Matrix::Identity();
  for (int I = 0; I < 36; ++I)
    Step(I) = between(-0.3F, 0.3F, In[I % 32]);
  for (int Round = 0; Round < 8; ++Round) {
    Matrix Left = Step.lazyProduct(Covariance);
    Covariance = Left.lazyProduct(Step.transpose()) + Matrix::Identity();
  }
  for (int I = 0; I < 6; ++I)
    Out[I] = Covariance(I, I);
}
